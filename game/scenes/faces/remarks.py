"""What the computers say. Easy talks like a toddler, medium like a sailor and hard like a wizard."""

from game.core.records.record import Level
from game.core.words import N_, Phrase
from game.scenes.faces.moods import Mood

REMARKS: dict[Level, dict[Mood, tuple[Phrase, ...]]] = {
    "easy": {
        "glad": (N_("Wheee!"), N_("Again, again!"), N_("I did it!")),
        "smug": (N_("Did I do that?"), N_("Hee hee!")),
        "shocked": (N_("Uh-oh."), N_("Eek!")),
        "sad": (N_("Oopsie."), N_("I want my blanket.")),
    },
    "medium": {
        "glad": (N_("Land ho!"), N_("Full sail!"), N_("Plain sailing.")),
        "smug": (N_("All shipshape."), N_("Mind the wake!")),
        "shocked": (N_("All hands on deck!"), N_("Great barnacles!")),
        "sad": (N_("Run aground."), N_("No wind today.")),
    },
    "hard": {
        "glad": (N_("It was written in the stars."), N_("Abracadabra!"), N_("A fine spell.")),
        "smug": (N_("Just as I foresaw."), N_("Watch and learn.")),
        "shocked": (N_("I did not foresee that."), N_("By my beard!")),
        "sad": (N_("A cloudy night."), N_("Wrong spell.")),
    },
}
