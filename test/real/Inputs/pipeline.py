"""Has Halide write pipeline.cpp: a blur, scheduled so that its indices need taking apart."""

import importlib

hl = importlib.import_module("halide")

x, y, xo, yo, xi, yi, tile, cell = map(hl.Var, "x y xo yo xi yi tile cell".split())
image = hl.ImageParam(hl.Int(32), 2, "image")
clamped = hl.BoundaryConditions.repeat_edge(image)
across, blurred = hl.Func("across"), hl.Func("blurred")
across[x, y] = (clamped[x - 1, y] + clamped[x, y] * 2 + clamped[x + 1, y]) / 4
blurred[x, y] = (across[x, y - 1] + across[x, y + 1]) / 3 + clamped[x / 2 + x % 3, y / 4] % 7
blurred.tile(x, y, xo, yo, xi, yi, 8, 4).fuse(xo, yo, tile).fuse(xi, yi, cell)
across.compute_at(blurred, tile)
blurred.compile_to_c("pipeline.cpp", [image], "pipeline", hl.Target("x86-64-linux"))
