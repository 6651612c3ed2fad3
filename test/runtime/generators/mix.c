/* The twin of mix.py. It is compiled both as C and as C++. */
#include "cuegrade_random.h"

static void show(long long value) { printf("%lld ", value); }

static void take_step(int step, int count) {
  size_t items[120], shown = 0;
  double weights[120];
  for (int i = 0; i < count; i++) items[i] = (size_t)i, weights[i] = (i + 1) % 4 * 0.1;
  if (step == 0) show((long long)(cuegrade_random() * 9007199254740992.0));
  if (step == 1) show((long long)cuegrade_getrandbits(count % 63 + 1));
  if (step == 2) {
    show(cuegrade_randint(INT32_MIN, INT32_MAX));
    show(cuegrade_randrange(-5, count));
    show(cuegrade_randrange_step(count, -9, -7));
  }
  if (step == 3) show((long long)(cuegrade_uniform(-0.1, count) * 9007199254740992.0));
  if (step == 4) show((long long)cuegrade_choice(count));
  if (step == 5 || step == 6) cuegrade_choices(count, step == 6 ? weights : NULL, shown = 3, items);
  if (step == 7) cuegrade_sample(count, shown = cuegrade_randint(0, count < 25 ? count : 25), items);
  if (step == 8) cuegrade_shuffle(items, shown = count);
  for (size_t i = 0; i < shown; i++) show((long long)items[i]);
}

int main(void) {
  static char line[10000];
  while (fgets(line, sizeof line, stdin)) {
    line[strlen(line) - 1] = '\0';
    if (*line == 's') cuegrade_seed_string(line + 1);
    else if (*line == 'b') cuegrade_seed_decimal(line + 1);
    else cuegrade_seed(strtoll(line + 1, NULL, 10));
    for (int i = 0; i < 60; i++) {
      int step = cuegrade_randrange(0, 9);
      take_step(step, cuegrade_randint(1, 120));
    }
    putchar('\n');
  }
}
