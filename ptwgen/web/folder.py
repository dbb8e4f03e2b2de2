"""The games folder of the running app."""

from typing import cast

from flask import current_app

from ptwgen.table.folder import MAP_SUFFIXES, GamesFolder, uploaded_name

__all__ = ["MAP_SUFFIXES", "GamesFolder", "games_folder", "uploaded_name"]


def games_folder() -> GamesFolder:
    return cast(GamesFolder, current_app.extensions["games_folder"])
