"""What the application's code adds to the record: `--source` reads it, `--graph` runs routers."""

from replay.application.application import Application

__all__ = ["Application"]
