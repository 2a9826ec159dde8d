"""Hand-written code from Debian's source packages, with compilation databases.

`PROJECTS` lists the code, and `prepare` fetches and unpacks one project. Nothing is compiled or
installed: the flags stand in for each project's build, and headers are unpacked beside it.
"""

from dataclasses import replace

from . import held_out, tuning
from .fetch import count_lines, prepare
from .project import Project

__all__ = ["PROJECTS", "Project", "count_lines", "prepare"]

PROJECTS = [*tuning.PROJECTS, *(replace(project, held_out=True) for project in held_out.PROJECTS)]
