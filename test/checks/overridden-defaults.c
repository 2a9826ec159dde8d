// A default that `-D` or a system header overrides is that of another build.
// RUN: %expect %s --level=all -- -std=c17 -DSTEP=2 -DCLOCK=8000000 -DLEVEL=7 -DIO= \
// RUN:   -DLOG=putchar -DROWS=8 -DNARROW
#include <stdio.h>
#include <sys/stat.h>

#ifndef STEP
#define STEP 2.5
#endif
#ifndef CLOCK
#define CLOCK 16000000UL
#endif
#ifndef LEVEL
#define LEVEL getchar()
#endif
#ifndef IO
#define IO volatile
#endif
#ifndef LOG
#define LOG(x) puts(#x)
#endif
#ifndef S_IRWXU
#define S_IRWXU 0400 | 0200 | 0100
#endif
#ifndef ROWS
#define ROWS 4
#endif
struct Uart { IO int data; };

int rest(int a) { return a - a / STEP * STEP; } // KEPT: the default is a double
long long early(int a) { return (a - CLOCK) * 2 / 2; } // KEPT: the default is unsigned
int high(void) { return LEVEL > 3 && LEVEL > 5; } // KEPT: the default is a call
int ready(struct Uart *u) { return u->data > 3 && u->data > 5; } // KEPT: two reads by default
void trace(int a) { LOG(!(a == 1)); } // KEPT: the default prints the text
int owner(int m) { return !(m == S_IRWXU); } // KEPT: the default has loose operators
int row(int a) { return a - a / ROWS * ROWS; } // FIXED: return a % ROWS;

// An empty default is there for a `-D` to replace.
#ifndef SIGN
#define SIGN
#endif
#ifndef SHARED
#define SHARED
#endif
extern SHARED int flag;
int signed_or_not(SIGN int v) { return v * 2 / 2; } // KEPT: it may be unsigned
int polled(void) { return flag > 3 && flag > 5; } // KEPT: it may be volatile

// Equal conditions disagree if their macro changes between them.
#ifdef NARROW
typedef int sample;
#else
typedef unsigned sample;
#define NARROW
#endif
#ifdef NARROW
sample halved(sample a) { return a * 2 / 2; } // KEPT: it may be unsigned
#endif

#ifndef WIDE
typedef int count;
#else
typedef unsigned count;
#endif
#if !defined(WIDE)
count counted(count a) { return a * 2 / 2; } // FIXED: return a;
#endif
#define WIDE
