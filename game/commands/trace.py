"""`paper-stars trace`: a picture as a playable sky that keeps the picture."""

from argparse import Namespace

from game.core.errors import RefusedError
from game.core.words import _
from game.sky.importing import ink, paper, pictures, tracing
from game.sky.importing.sticker import Wishes
from game.storage import files


def run(args: Namespace) -> None:
    if args.output.resolve() == args.picture.resolve():
        raise RefusedError(_("{path}: the sky would take the place of its picture", path=args.output))
    try:
        drawing = ink.drawing_in(paper.scanned(pictures.read(args.picture, paper.SIDE)))
        traced = tracing.trace(drawing, pictures.title(args.picture), Wishes(args.cut))
    except RefusedError as error:
        raise RefusedError(f"{args.picture}: {error}") from None
    try:
        files.write(args.output, traced.sky.document())
    except OSError as error:
        raise RefusedError(f"{args.output}: {files.cause(error)}") from None
