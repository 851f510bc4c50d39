"""The Python API. Its methods are grouped by subject, one file each.

A method imports what only it needs, so that `pbem show` does not wait for mail, YAML or a web server.
"""

from pbem.service.base import Result
from pbem.service.database import Databases
from pbem.service.games import Games
from pbem.service.joining import JoinLinks
from pbem.service.mail import Mail
from pbem.service.people import People
from pbem.service.seasons import Seasons

__all__ = ["Result", "Service"]


class Service(Games, People, JoinLinks, Seasons, Mail, Databases):
    """A host's games. `settings` override the home folder's config.yaml and the environment."""
