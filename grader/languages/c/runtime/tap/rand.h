/* rand gives glibc's numbers on every system, so that a suite that was recorded on Linux holds everywhere. */

#ifdef USES_GLIBC
#define seed_rand REAL(srand)
#define next_rand REAL(rand)
#else
/* Each word is the sum of those 3 and 31 places before it. */
enum { RAND_WORDS = 31, RAND_LAG = 3, RAND_DISCARDED = 310 };

static uint32_t rand_words[RAND_WORDS];
static int rand_place = -1;

static int step_rand(void) {
  uint32_t word = rand_words[(rand_place + RAND_LAG) % RAND_WORDS] += rand_words[rand_place];
  rand_place = (rand_place + 1) % RAND_WORDS;
  return (int)(word >> 1);
}

static void seed_rand(unsigned seed) {
  long long word = (int32_t)(seed ? seed : 1);
  for (int i = 0; i < RAND_WORDS; i++) {
    rand_words[i] = (uint32_t)word;
    word = word * 16807 % INT32_MAX;
    if (word < 0) word += INT32_MAX;
  }
  rand_place = 0;
  for (int i = 0; i < RAND_DISCARDED; i++) step_rand();
}

static int next_rand(void) {
  if (rand_place < 0) seed_rand(1);
  return step_rand();
}

#ifndef _WIN32
/* In glibc these share their state with rand. */
HOOK(void, srandom, (unsigned seed)) { seed_rand(seed); }

HOOK(long, random, (void)) { return next_rand(); }

HOOK(int, rand_r, (unsigned *state)) {
  unsigned value = 0;
  for (int part = 0; part < 3; part++) {
    *state = *state * 1103515245u + 12345u;
    value = value << 10 | (*state >> 16 & (part == 0 ? 2047u : 1023u));
  }
  return (int)value;
}
#endif
#endif
