"""The animal that stands for each player, and shows how their game is going."""

from game.scenes.faces.medallion import draw_face, draw_portrait, prepare_face
from game.scenes.faces.moods import Mood

__all__ = ["Mood", "draw_face", "draw_portrait", "prepare_face"]
