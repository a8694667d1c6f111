"""`paper-stars trace`: a picture as a playable sky, read in the likeliest way."""

from argparse import Namespace

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.sky import ink, seeds, tracing
from game.storage import files, pictures


def run(args: Namespace) -> None:
    if args.output.resolve() == args.picture.resolve():
        raise RefusedError(f"{args.output}: the sky would take the place of its picture")
    blank = replace(seeds.blank(), name=pictures.title(args.picture) or seeds.UNNAMED)
    try:
        likeliest, *_ = tracing.trace(pictures.read(args.picture, ink.SIDE), blank)
    except RefusedError as error:
        raise RefusedError(f"{args.picture}: {error}") from None
    try:
        files.write(args.output, likeliest.sky.document())
    except OSError as error:
        raise RefusedError(f"{args.output}: {files.cause(error)}") from None
