import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image

from game.core.records.record import Player
from game.core.words import _
from game.editor.view.files import imports
from game.storage import places
from game.ui import window
from game.ui.pacing import Pacer
from game.ui.text import language
from game.ui.widgets import hints
from tests.support.records import record_of, sit_down


def test_frames_keep_to_the_rate_whether_or_not_vsync_waits(monkeypatch):
    now, slept = [0.0], []
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(
        time, "sleep", lambda seconds: slept.append(seconds) or now.append(now.pop() + seconds)
    )
    pacer = Pacer()
    for work in (0.002, 0.003, 0.02, 0.001):
        now[0] += work
        pacer.tick(125)
    assert slept == pytest.approx([0.006, 0.005, 0, 0.007])


@pytest.mark.parametrize(("rates", "rate"), [([144], 144), ([0], 60)])
def test_the_rate_is_the_displays(robot, monkeypatch, rates, rate):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: rates)
    assert robot.app.window.refresh_rate == rate


def test_the_display_is_chosen_in_settings_and_followed_when_the_window_is_dragged(robot, monkeypatch):
    robot.click("settings")
    assert not robot.find("display:0")
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 2)
    robot.click("pace:brisk", "display:1")
    assert (robot.app.window.display, robot.app.settings.display) == (1, 1)
    robot.post(pygame.WINDOWDISPLAYCHANGED, display_index=0)
    robot.step()
    assert robot.app.settings.display == 0


def test_a_display_that_has_gone_gives_way_to_the_first():
    opened = window.Window(full_screen=False, size=(640, 360), display=3)
    assert opened.display == 0
    opened.close()


def test_f11_works_after_the_desktop_has_ended_full_screen(robot, monkeypatch):
    robot.key(pygame.K_F11)
    assert robot.app.window.full_screen
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(4000, 3000)])
    robot.key(pygame.K_F11)
    assert robot.app.settings.full_screen


def test_full_screen_below_a_notch_can_be_left(robot, monkeypatch):
    robot.key(pygame.K_F11)
    width, height = robot.app.window.canvas.surface.size
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(width, height + 37)])
    assert robot.app.window.full_screen
    robot.key(pygame.K_F11)
    assert (robot.app.settings.full_screen, robot.app.window.canvas.surface.size) == (False, (640, 360))


@pytest.mark.parametrize(
    "come_back",
    [
        lambda robot: robot.post(pygame.WINDOWFOCUSGAINED),
        lambda robot: robot.button(pygame.CONTROLLER_BUTTON_A),
    ],
    ids=["focus", "gamepad"],
)
def test_computers_and_music_wait_while_another_window_has_the_focus(robot, monkeypatch, come_back):
    table = sit_down(robot, record_of("tic-tac-toe", (Player("A", "easy"), Player("B", "easy"))))
    hushes = []
    monkeypatch.setattr(robot.app.sound.music, "update", lambda seconds, hushed: hushes.append(hushed))
    robot.post(pygame.WINDOWFOCUSLOST)
    before = table.match.record.log
    robot.wait(4)
    assert (table.match.record.log, set(hushes)) == (before, {True})
    come_back(robot)
    robot.wait(2)
    assert (len(table.match.record.log) > len(before), hushes[-1]) == (True, False)


@pytest.mark.parametrize(
    ("variables", "back"),
    [
        ({"LANG": "en_US", "LANGUAGE": "de"}, "Zurück"),
        ({"LANG": "de_DE", "LC_MESSAGES": "en_US"}, "Back"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_ES", "LC_ALL": "fr_FR.UTF-8"}, "Retour"),
        ({"LANGUAGE": "it:fr_CA:de", "LC_ALL": "de_DE"}, "Retour"),
        ({"LANGUAGE": "", "LANG": "de.UTF-8"}, "Zurück"),
    ],
)
def test_the_systems_language_is_read_in_gettexts_order(monkeypatch, variables, back):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    # SDL puts LANG first.
    monkeypatch.setattr(
        pygame.system, "get_pref_locales", lambda: [{"language": variables.get("LANG", "")[:2]}]
    )
    language.speak("")
    assert _("Back") == back


@pytest.fixture
def frozen_build(monkeypatch):
    """Gives the environment of a running build, and returns the environments of the programs it starts."""
    own = ("SDL_VIDEODRIVER", "PYTHONSAFEPATH", "OPENBLAS_NUM_THREADS", "_PYI_ARCHIVE_FILE")
    build = {"LD_LIBRARY_PATH": "/build", "SYSTEMROOT": "C:/Windows"}
    monkeypatch.setattr(os, "environ", dict.fromkeys(own, "1") | build)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    started = []

    def start(command, env, **details):
        started.append({name: value for name, value in env.items() if name != "PYTEST_CURRENT_TEST"})

    monkeypatch.setattr(subprocess, "Popen", start)
    return started


@pytest.mark.parametrize("libraries", ["", "/opt/lib"])
def test_the_file_manager_gets_none_of_the_games_variables(frozen_build, monkeypatch, tmp_path, libraries):
    os.environ["LD_LIBRARY_PATH_ORIG"] = libraries
    monkeypatch.setattr(sys, "platform", "linux")
    places.show(tmp_path)
    [environment] = frozen_build
    assert environment.pop("LD_LIBRARY_PATH", None) == (libraries or None)
    assert environment == {"SYSTEMROOT": "C:/Windows"}


def test_explorer_does_not_look_for_dlls_in_the_build(frozen_build, monkeypatch, tmp_path):
    windows = SimpleNamespace(kernel32=SimpleNamespace(SetDllDirectoryW=frozen_build.append))
    monkeypatch.setattr("ctypes.windll", windows, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", "C:/build", raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    places.show(tmp_path)
    assert frozen_build == [None, {"SYSTEMROOT": "C:/Windows"}, "C:/build"]


def test_the_screensaver_may_start_once_the_game_is_left_alone(robot):
    robot.app.time += 301
    robot.step()
    assert pygame.display.get_allow_screensaver()
    robot.move((10, 10))
    assert not pygame.display.get_allow_screensaver()


def test_quitting_stops_the_balance_games(robot):
    robot.click("sky-editor", "test-the-balance")
    balance = robot.app.scene.workspace.balance
    assert balance.run.running
    robot.app.quit()
    robot.loop.run()
    assert not (balance.run and balance.run.running)


def test_a_macs_screenshot_can_lie_under_the_sheet(tmp_path):
    Image.new("RGB", (9, 9)).save(path := tmp_path / "Screenshot at 9.41\u202fAM.png")
    assert imports.underlay_of((path, (297, 210))).path == str(path.resolve())


def test_text_input_is_on_only_for_a_name_and_shows_what_is_being_composed(robot, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *given, name=name: calls.append(name))
    robot.click("players", "new-player")
    robot.post(pygame.TEXTEDITING, text="はな", start=0, length=2)
    robot.step()
    naming = robot.app.scene
    assert (naming.name, naming.composing) == ("", "はな")
    robot.type("花")
    assert (naming.name, naming.composing) == ("花", "")
    robot.click("done")
    assert calls == ["set_text_input_rect", "start_text_input", "stop_text_input"]


@pytest.mark.parametrize("library", ["libEGL.so.1", "libwayland-egl.so.1"])
def test_wayland_is_not_asked_for_where_egl_will_not_load(monkeypatch, library):
    def missing(name):
        if name == library:
            raise OSError(name)
        return name

    monkeypatch.setitem(os.environ, "WAYLAND_DISPLAY", "wayland-1")
    monkeypatch.setattr(window.ctypes, "CDLL", missing)
    assert not window._speaks_wayland()
    monkeypatch.setattr(window.ctypes, "CDLL", str)
    assert window._speaks_wayland()


def test_hidden_folders_are_told(tmp_path):
    for name in (".git", "Pictures"):
        (tmp_path / name).mkdir()
    with os.scandir(tmp_path) as entries:
        assert {entry.name: places.is_hidden(entry) for entry in entries} == {".git": True, "Pictures": False}


def test_a_mac_is_told_of_its_own_key(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert hints.chord_name("Z") == "Cmd+Z"
