"""The projects on which the signs of intent are tuned, in one module for each kind."""

from . import codecs, drivers, firmware, games, servers, toolkits

PROJECTS = [*drivers.PROJECTS, *games.PROJECTS, *codecs.PROJECTS, *toolkits.PROJECTS,
            *servers.PROJECTS, *firmware.PROJECTS]
