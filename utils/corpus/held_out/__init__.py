"""The projects whose findings are only read and reported, in one module for each kind.

They are chosen by kind, size and availability, and by whole folders. Once a sign of intent is tuned
on one of them, it belongs in the package `tuning`.
"""

from . import codecs, drivers, firmware, games, servers, toolkits

PROJECTS = [*drivers.PROJECTS, *games.PROJECTS, *codecs.PROJECTS, *toolkits.PROJECTS,
            *servers.PROJECTS, *firmware.PROJECTS]
