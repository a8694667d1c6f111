import pygame
import pytest
import soundfile

from game.storage.bundled import ASSETS
from game.ui import theme
from game.ui.audio.sound import Sound
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.text import typesetting
from tools.measure import colour_vision


def contrast(*colours):
    def luminance(colour):
        channels = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in pygame.Color(colour).normalized
        ]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("seat", range(8))
def test_seat_colours_can_be_read(seat):
    style = theme.seat_style(seat)
    assert contrast(style.on_paper, theme.PAPER) >= 4.5
    assert contrast(style.on_night, theme.RAISED) >= 4.5


@pytest.mark.parametrize("vision", colour_vision.VISIONS)
def test_seat_colours_stay_apart_for_the_colour_blind(vision):
    for colours in colour_vision.palettes().values():
        assert colour_vision.closest(colours[:2], vision) > 35
        assert colour_vision.closest(colours[:4], vision) > 18
        assert colour_vision.closest(colours, vision) > 9


def test_a_letter_that_our_fonts_lack_comes_from_one_of_the_systems():
    pygame.font.init()
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("needs a font with Hebrew")
    one, other = (typesetting.render(f"{name}, go", theme.NAME, "#FFFFFF", 1) for name in ("שרה", "דוד"))
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")  # Not just three boxes.
    assert one.width == pytest.approx(typesetting.width_of("שרה, go", theme.NAME), abs=6)


def test_quiet_text_can_be_read():
    assert contrast(theme.MIST, theme.RAISED) >= 4.5
    assert contrast(theme.FAINT_INK, theme.PAPER_EDGE) >= 4.5


def test_a_long_name_shrinks_and_then_shortens():
    pygame.font.init()
    words, style = typesetting.fitted("Wilhelmina Magdalena", theme.NAME, 280)
    assert (words, style.size < theme.NAME.size) == ("Wilhelmina Magdalena", True)
    words, style = typesetting.fitted("Wilhelmina Magdalena", theme.NAME, 120)
    assert (words[-1], style.size) == ("…", theme.SMALLEST_TYPE)
    assert typesetting.width_of(words, style) <= 120


def test_without_an_audio_device_there_is_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    sound = Sound()
    sound.open()
    sound.play("click")
    assert not pygame.mixer.get_init()


def test_with_an_audio_device_a_sound_plays():
    sound = Sound()
    sound.open()
    sound.play("star")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_what_lies_under_paper_shows_past_its_round_corners(flags):
    surface = pygame.Surface((200, 200), flags)
    surface.fill("red")
    backdrops.parchment(Canvas.apart(surface, 1), pygame.FRect(20, 20, 160, 160), 30)
    assert {surface.get_at((x, y))[:3] for x in (21, 178) for y in (21, 178)} == {(255, 0, 0)}
    assert min(surface.get_at((35, 35))[:3]) > 150


def test_a_thin_panel_is_still_drawn_on_a_small_screen():
    canvas = Canvas.over(pygame.Surface((1024, 768)))
    canvas.panel(pygame.FRect(100, 300, 600, 3), 1, "#FF0000")
    assert canvas.surface.get_at(canvas.to_pixel((400, 300))) == pygame.Color("red")


def test_every_sound_has_the_mixers_own_rate_so_that_none_is_resampled_in_a_frame():
    Sound().open()
    rates = {soundfile.info(path).samplerate for path in (ASSETS / "sounds").glob("*.wav")}
    assert rates == {pygame.mixer.get_init()[0]}
    pygame.mixer.quit()
