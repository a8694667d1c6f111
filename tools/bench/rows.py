"""The benchmark's rows: which one a scene's frames go in, and what players call it."""

from game.games.stroke_star.view.solo import Solo
from game.games.stroke_star.view.table import RaceTable
from game.ui.base_scene import BaseScene

_KEYS = {
    "SeatEditor": "Looks",
    "Ceremony": "Podium",
    "ScorecardTable": "PadTable",
    "SetSheet": "ScoreSheet",
}
_AS_PLAYERS_SAY = {
    "Menu": "Main menu",
    "SettingsScreen": "Settings",
    "OurSky": "Our sky",
    "GameList": "Replays and unfinished games",
    "DicePage": "Are the dice fair?",
    "RaceSetup": "Stroke Star's setup",
    "Naming": "Typing a name",
    "Rulebook": "Rules",
    "CoinToss": "Coin toss",
    "RaceTable": "Stroke Star",
    "HeatTable": "Shooting Stars",
    "Nightfall": "A new constellation",
    "Tracing": "Tracing a sky",
    "PartySetup": "The other games' setup",
    "PadTable": "StarGame",
    "Question": "A yes-or-no question",
    "ReviewScene": "StarGame's review",
    "GoalOverlay": "Life and Fortune's goal",
    "FortuneTable": "The Life and Fortune",
    "ScoreSheet": "Life and Fortune's scores",
    "BattleTable": "Battleship",
    "BoardTable": "Tic Tac Toe",
    "Editor": "Sky editor",
    "Details": "A sky's details",
    "Export": "Sharing a sky",
    "Library": "The editor's skies",
    "Browser": "Choosing a file",
    "Cutting": "Cutting out a picture",
    "PhotoCutting": "Cutting out a phone's photo",
    "SoloTable": "Trying a sky alone",
    "NightSky": "Naming a night's constellations",
    "NightSetup": "Game night's setup",
    "Standings": "Game night's standings",
    "PracticeTable": "Practice",
    "VoyageMap": "The Voyage's map",
    "Arrival": "After a stop",
    "Travellers": "Who travels",
    "JourneyList": "Journeys",
    "Giving": "Giving a journey",
    "Tonight": "Tonight's sky",
    "Binder": "Making a book",
    "ParPad": "Typing a par",
    "RacePicker": "Picking a page's rival",
    "PositionPicker": "Preparing a position",
    "PageEditor": "Editing a page's sky",
    "BookShelf": "Our books",
    "BookMap": "A book's map",
    "Hosting": "Changing the evening",
    "Latecomer": "Adding a latecomer",
    "HandOver": "Handing a seat over",
    "Looks": "Editing a player",
    "Shelf": "Trophies",
    "CodeScreen": "The phones' code",
    "Scorecard": "A round of golf",
    "HoleTable": "A hole of golf",
    "Finish": "The end of a round of golf",
}


def row_of(scene: BaseScene) -> str:
    """Return the scene's key in the JSON output. The keys stay the same from release to release."""
    if isinstance(scene, RaceTable) and isinstance(scene.contest, Solo):
        return "PracticeTable" if scene.contest.par else "SoloTable"
    name = type(scene).__name__
    return _KEYS.get(name, name)


def title_of(row: str) -> str:
    return _AS_PLAYERS_SAY.get(row, row)
