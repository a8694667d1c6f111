"""The little pictures on trophies and awards."""

from functools import cache

from game.ui.render.art import Art

# SVG paths on a square from -20 to 20, to be stroked.
_PATHS = {
    "star": "M0-17L5-6L17-5L8 4L11 16L0 10L-11 16L-8 4L-17-5L-5-6Z",
    "scissors": "M-12-17L8 8M12-17L-8 8M-8 8a5 5 0 1 0 .1 .1M8 8a5 5 0 1 1-.1 .1",
    "birds": "M-18-8Q-12-14-8-4Q-4-14 2-8M-2 8Q4 2 8 12Q12 2 18 8",
    "bounce": "M-17 14L-8-14L4 14L15-12M15-12l-8 3M15-12l2 8",
    "spiral": "M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 22 0a15 15 0 0 1-30 0",
    "comet": "M2 9a7 7 0 1 0 14 0a7 7 0 1 0-14 0M0 2L-16-14M6-3L-4-15M-3 9L-16-1",
    "five": "M-15-15H15V15H-15ZM-7-7h.1M7-7h.1M0 0h.1M-7 7h.1M7 7h.1",
    "one": "M-15-15H15V15H-15ZM0 0h.1",
    "six": "M-15-15H15V15H-15ZM-7-8h.1M7-8h.1M-7 0h.1M7 0h.1M-7 8h.1M7 8h.1",
    "plus": "M0-15V15M-15 0H15",
    "dish": "M-18 11H18M-14 11a14 16 0 0 1 28 0M0-6v-5",
    "tick": "M-15 1L-5 12L16-12",
    "burst": "M0-18V-7M0 7V18M-18 0H-7M7 0H18M-13-13L-5-5M5 5L13 13M13-13L5-5M-5 5L-13 13",
    "heart": "M0 15C-26-4-10-22 0-8C10-22 26-4 0 15Z",
    "arrow": "M-15 15L15-15M15-15H2M15-15V-2M-15 8H-8V15",
    "sack": "M-6-16H6L3-8C22 2 18 16 0 16C-18 16-22 2-3-8Z",
    "coin": "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0M-3-4L1-8V8",
    "cards": "M-16-9L-2-14L6 11L-8 16ZM3-14L16-11L11 13L6 11",
    "anchor": "M0-9V16M-7-3H7M-15 4Q-12 16 0 16Q12 16 15 4M-4-13a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "target": "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M0 0h.1",
    "sonar": "M-13 13h.1M-13 3a10 10 0 0 1 10 10M-13-6a19 19 0 0 1 19 19M-13-15a28 28 0 0 1 28 28",
    "boat": "M-17 7H17L10 16H-10ZM0 7V-17L13 1H0",
    "waves": "M-18-6q6-9 12 0t12 0t12 0M-18 8q6-9 12 0t12 0t12 0",
    "cross": "M-13-13L13 13M13-13L-13 13",
    "fork": "M0 17V2L-13-15M0 2L13-15",
    "shield": "M0-17L14-12V0Q14 11 0 17Q-14 11-14 0V-12Z",
    "equal": "M-14-6H14M-14 6H14",
    "stack": "M0-16L17-8L0 0L-17-8ZM-17 0L0 8L17 0M-17 8L0 16L17 8",
    "castle": "M-14 16V-15H-7V-8H-3V-15H3V-8H7V-15H14V16ZM-4 16V6H4V16",
    "grid": "M-15-15H15V15H-15ZM0-15V15M-15 0H15",
    "moon": "M3-16A16 16 0 1 0 16 5A13 13 0 0 1 3-16ZM13-10h.1",
    "moons": "M-2-13A13 13 0 0 0-2 13A20 20 0 0 1-2-13ZM17-13A13 13 0 0 0 17 13A20 20 0 0 1 17-13Z",
    "crown": "M-14 13L-17-10L-7-1L0-15L7-1L17-10L14 13ZM0 5h.1",
    "wizard": "M-18 14H18M-11 14L2-17L11 14M0 3h.1",
}


@cache
def emblem(name: str, colour: str, scale: float) -> Art:
    style = f'fill="none" stroke="{colour}" stroke-width="3.6" stroke-linecap="round" stroke-linejoin="round"'
    reach = 22 * scale
    return Art().svg(
        f'<path d="{_PATHS[name]}" {style} transform="scale({scale})"/>', (-reach, -reach), (reach, reach)
    )
