// RUN: %rewrites %s --level=generated -- -std=c17 -Wunused-parameter
int more(void);
void show(int);

void decided(int *out) {
  for (int i = 0; i < 8; ++i) {
    if (i < 12) {
      out[i] = 1;
    } else {
      out[i] = 2;
    }
  }
}
//> void decided(int *out) {
//>   for (int i = 0; i < 8; ++i) {
//>     out[i] = 1;
//>   }
//> }

int stores(int *p, int a) {
  int r0, unread, r1;
  r0 = a * 5;
  unread = more();
  r1 = more();
  p[a] = p[a];
  *p = 1;
  r0 = r1 * r1 + a;
  goto out0;
out0:;
  return r0;
}
//> int stores(int *p, int a) {
//>   int r1;
//>   more();
//>   r1 = more();
//>   *p = 1;
//>   return r1 * r1 + a;
//> }

void empty_branch(float v, int n) {
  if (v < 4.0f) {
  } else {
    show(1);
  }
  if (n < 4) {
  } else {
    show(2);
  }
  return;
}
//> void empty_branch(float v, int n) {
//>   if (!(v < 4.0f)) {
//>     show(1);
//>   }
//>   if (n >= 4) {
//>     show(2);
//>   }
//> }

void test_first(void) {
  for (;;) {
    if (more()) {
    } else {
      break;
    }
    show(0);
  }
}
//> void test_first(void) {
//>   while (more()) {
//>     show(0);
//>   }
//> }

void a_statement_is_needed(int a) {
  while (more())
    if (0)
      show(1);
  switch (a) {
  default:
    a = 2;
  }
}
//> void a_statement_is_needed(int a) {
//>   while (more())
//>     {}
//>   switch (a) {
//>   default:;
//>   }
//> }

void entered_by_a_label(int a) {
  if (a)
    goto inside;
  if (0) {
  inside:
    show(1);
  }
}

void entered_by_a_case(int a) {
  switch (a) {
  case 1:
    if (0) {
    case 2:
      show(2);
    }
  }
}

void has_a_comment(void) {
  if (0) {
    // For debugging.
    show(3);
  }
}

void has_a_check(void) {
  if (0) {
    _Static_assert(sizeof(int) == 4, "");
  }
}

#define VERBOSE 0
void macro_decides(void) {
  if (VERBOSE)
    show(4);
}

// The build would warn of the parameter.
void last_mention(int a) {
  if (0)
    show(a);
}

int next_state(int);
// The call reads what the last trip stored.
void carried_by_a_call(int state) {
  while (more())
    state = next_state(state);
}

void blocks_of_cases(int a) {
  switch (a) {
  case 1: {
    show(1);
    break;
  }
  }
}
//> void blocks_of_cases(int a) {
//>   switch (a) {
//>   case 1:
//>     show(1);
//>     break;
//>   }
//> }
