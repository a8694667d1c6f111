"""The `paper-stars` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.words import _


def main(arguments: Sequence[str] | None = None) -> int:
    # Our matrices are small, and threads that spin for them only steal time from the frame.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Without this, a child process would import from the current folder first.
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    if getattr(sys, "frozen", False):  # Only a frozen build needs this import, which would slow every launch.
        import multiprocessing

        multiprocessing.freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may have letters that the console lacks.
    args = _parse(sys.argv[1:] if arguments is None else arguments)
    try:
        # Each command loads only what it needs: `check` no window, the menu no physics.
        match args.command:
            case "check":
                from game.commands.check import run
            case "simulate":
                from game.commands.simulate import run
            case "print":
                from game.commands.print_sky import run
            case "trace":
                from game.commands.trace import run
            case _:
                from game.commands.play import run
        run(args)
    except RefusedError as error:
        print("paper-stars:", *str(error).splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from game.storage import logs
        from game.storage.home import Home

        print("paper-stars:", _("something went wrong."), logs.report(Home.default(), error), file=sys.stderr)
        return 70
    return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Parse the arguments. A lone file, as a desktop passes for "Open with", means `open`.

    No command has a suffix, so a file's name never hides one.
    """
    match arguments:
        # Path.is_file would raise for a name that is too long.
        case [name] if not name.startswith("-") and Path(name).suffix and os.path.isfile(name):  # noqa: PTH113
            args = _parser().parse_args([])
            args.command, args.file = "open", Path(name)
            return args
    return _parser().parse_args(arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="paper-stars",
        description=_("Table games for one couch. With no command, opens the menu.")
        + " "
        + _("Given only a sky, a book or a record, opens that."),
        epilog=_("PAPER_STARS_HOME overrides the folder for saves, skies and settings."),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_window_flags(parser)
    parser.set_defaults(windowed=False, mute=False, seed=None, phones=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    play = command("play", _("go straight into a game"))
    _add_game_flags(play)
    play.add_argument(
        "--players", default="human,human", help=_("for each seat: human, easy, medium or hard")
    )
    _add_window_flags(play)

    edit = command("edit", _("open the sky editor"))
    edit.add_argument("sky", nargs="?", metavar="SKY", help=_("a name from the gallery, or a file"))
    _add_window_flags(edit)

    replay = command("replay", _("watch a record"))
    replay.add_argument("record", type=Path, metavar="RECORD")
    _add_window_flags(replay)

    printing = command("print", _("write a sky as a PDF at true scale, or as a PNG"))
    printing.add_argument("sky", metavar="SKY", help=_("a name from the gallery, or a file"))
    printing.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=_("a .pdf or a .png")
    )
    printing.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=_("default: a4")
    )

    trace = command("trace", _("turn a picture into a playable sky, without a window"))
    trace.add_argument(
        "picture", type=Path, metavar="PICTURE", help=_("SVG, PNG, JPEG, WebP, GIF, BMP and more")
    )
    trace.add_argument("-o", "--output", type=Path, required=True, metavar="SKY", help=_("the file to write"))
    trace.add_argument(
        "--cut",
        choices=("sticker", "walls", "sheet"),
        default="sticker",
        help=_("round the subject (the default), with its lines as walls, or as the whole sheet"),
    )

    check = command("check", _("validate a sky, a book or a record, without a window"))
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help=_("print the summary as JSON"))

    simulate = command("simulate", _("let computers play each other, without a window"))
    _add_game_flags(simulate)
    simulate.add_argument("--players", required=True, help=_("for each seat: easy, medium or hard"))
    simulate.add_argument(
        "--games", type=_positive, default=100, metavar="N", help=_("how many (default: 100)")
    )
    _add_seed(simulate)
    simulate.add_argument("--records", type=Path, metavar="DIR", help=_("write one record for each game"))
    simulate.add_argument("--json", action="store_true", help=_("print the totals as JSON"))
    return parser


def _add_game_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=_(", ").join(GAMES))
    parser.add_argument("--sky", metavar="NAME_OR_FILE", help=_("for stroke-star (default: The Whale)"))
    parser.add_argument(
        "--option", action="append", default=[], metavar="KEY=VALUE", help=_("may be repeated")
    )


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    # Without SUPPRESS, a command's default would undo a flag that was given before the command.
    parser.add_argument(
        "--windowed", action="store_true", default=argparse.SUPPRESS, help=_("not full screen")
    )
    parser.add_argument("--mute", action="store_true", default=argparse.SUPPRESS, help=_("no sound"))
    parser.add_argument(
        "--phones",
        default=argparse.SUPPRESS,
        metavar="ADDRESS[:PORT]",
        help=_("switch phones on at this address, and print the code's URL"),
    )
    _add_seed(parser)


def _add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=argparse.SUPPRESS, metavar="N", help=_("repeat the same luck")
    )


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(_("{text} is not a whole number above 0", text=repr(text)))
    return int(text)
