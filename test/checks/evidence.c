// Evidence that puts a truncated quotient at the level `bugs`.
// RUN: %expect %s --level=bugs -- -std=c17

#include <stdlib.h>

void add(float *mean, int sample, int count) { *mean += sample / count; } // WARNS: conversion to 'float'
int draw(float odds) { return rand() / RAND_MAX < odds; } // WARNS: conversion to 'float'
float aspect(int w, int h) { return (float)(w / h); } // KEPT: a cast leaves it to `cleanup`
