"""The projects whose findings are only read and reported.

They are chosen by kind, size and availability, and by whole folders. Once a sign of intent is tuned
on one of them, it belongs in the package `tuning`.
"""

from .project import Project

PROJECTS: list[Project] = []
