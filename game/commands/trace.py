"""`paper-stars trace`: a picture as a playable sky, read in the likeliest way."""

from argparse import Namespace

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.words import _
from game.sky.generate import seeds
from game.sky.importing import ink, pictures, tracing
from game.storage import files


def run(args: Namespace) -> None:
    if args.output.resolve() == args.picture.resolve():
        raise RefusedError(_("{path}: the sky would take the place of its picture", path=args.output))
    blank = replace(seeds.blank(), name=pictures.title(args.picture) or seeds.UNNAMED)
    try:
        likeliest = tracing.trace(pictures.read(args.picture, ink.SIDE), blank)[0]
    except RefusedError as error:
        raise RefusedError(f"{args.picture}: {error}") from None
    try:
        files.write(args.output, likeliest.sky.document())
    except OSError as error:
        raise RefusedError(f"{args.output}: {files.cause(error)}") from None
