"""Write the gallery's pars, and print how many races and scribbles are matched to a real constellation."""

import statistics
from random import Random

from game.catalog import GAMES
from game.core.plane import Line
from game.core.tasks import finish
from game.editor.balance.worker import MEDIUM
from game.games.stroke_star.par import PARS, played_par
from game.games.stroke_star.records import race_record
from game.scenes.stargazing import real_figures
from game.sky.library import skies
from game.sky.library.bests import course_hash
from game.sky.likeness import POOR, ranked
from game.sky.model import Sky
from game.storage import files
from tools.drive.computers import play_out

GAME = GAMES["stroke-star"]


def race_figure(sky: Sky, luck: Random) -> list[Line]:
    match = GAME.match(race_record(sky, (MEDIUM, MEDIUM)))
    play_out(match, luck)
    return [(path.start, *(stroke[-1] for stroke in path.strokes)) for path in match.state.paths]


def scribble(luck: Random) -> list[Line]:
    return [tuple((luck.uniform(0, 200), luck.uniform(0, 200)) for _ in range(10)) for _ in range(2)]


def main() -> None:
    luck, offers = Random(1), skies.bundled()
    files.write(PARS, {course_hash(offer.sky): finish(played_par(offer.sky, 12)) for offer in offers})
    races = [race_figure(offer.sky, luck) for offer in offers for _ in range(5)]
    for name, figures in (("races", races), ("scribbles", [scribble(luck) for _ in races])):
        misfits = [ranked(figure, real_figures())[0].misfit for figure in figures]
        deciles = [round(misfit, 3) for misfit in statistics.quantiles(misfits, n=10)]
        print(
            f"{sum(misfit <= POOR for misfit in misfits)} of {len(misfits)} {name} get a likeness; "
            f"deciles {deciles}"
        )


if __name__ == "__main__":
    main()
