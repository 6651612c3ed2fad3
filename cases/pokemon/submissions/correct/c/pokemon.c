/* A battle between two monsters. A made-up example of a correct submission. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "cuegrade_random.h"

enum { FULL_HIT_POINTS = 100, MOVE_COUNT = 4 };

struct monster {
  char *name;
  int hit_points;
};

struct move {
  const char *name;
  bool heals;
  double accuracy;
  int weakest, strongest;
};

/* As in the sample games, the kick takes its roll and always hits. */
static const struct move MOVES[MOVE_COUNT] = {
    {"Tackle", false, 0.90, 10, 20},
    {"High Jump Kick", false, 1.00, 25, 30},
    {"Desperate Blow", false, 0.10, 50, 60},
    {"Slack Off", true, 0.95, 15, 20},
};
static const double CRITICAL_CHANCE = 0.05;

/* Reads a line of any length. The caller frees it. */
static char *ask(const char *prompt) {
  printf("%s", prompt);
  fflush(stdout);
  char *line = NULL;
  for (size_t length = 0;; length++) {
    int next = getchar();
    if (next == EOF && length == 0) {
      fputs("The input ended before the game did.\n", stderr);
      exit(EXIT_FAILURE);
    }
    line = realloc(line, length + 1);
    if (!line) abort();
    bool ended = next == EOF || next == '\n';
    line[length] = ended ? '\0' : (char)next;
    if (ended) return line;
  }
}

/* Whether the text is an integer as Python reads one. If so, only its minus sign and digits are left in it. */
static bool tidy_integer(char *text) {
  const unsigned char *at = (const unsigned char *)text;
  while (isspace(*at)) at++;
  if (*at == '-') *text++ = '-';
  if (*at == '-' || *at == '+') at++;
  if (!isdigit(*at)) return false;
  while (isdigit(*at)) {
    *text++ = (char)*at++;
    if (*at == '_' && isdigit(at[1])) at++;
  }
  while (isspace(*at)) at++;
  bool is_whole_line = *at == '\0';
  *text = '\0';
  return is_whole_line;
}

static void ask_for_seed(void) {
  for (bool valid = false; !valid;) {
    char *line = ask("Enter a seed value: ");
    valid = tidy_integer(line);
    if (valid) cuegrade_seed_decimal(line);
    free(line);
  }
}

static const struct move *ask_for_move(const struct monster *monster) {
  for (;;) {
    printf("Choose a move for %s.\n", monster->name);
    for (int i = 0; i < MOVE_COUNT; i++) printf("%d. %s\n", i + 1, MOVES[i].name);
    char *line = ask("Enter your move: ");
    long number = tidy_integer(line) ? strtol(line, NULL, 10) : 0;
    free(line);
    if (number >= 1 && number <= MOVE_COUNT) return &MOVES[number - 1];
  }
}

static void take_turn(struct monster *active, struct monster *other) {
  const struct move *move = ask_for_move(active);
  int strength = 0;
  bool critical = false;
  if (cuegrade_random() <= move->accuracy) {
    strength = cuegrade_randint(move->weakest, move->strongest);
    critical = cuegrade_random() <= CRITICAL_CHANCE;
    if (critical) strength *= 2;
  }
  int most = move->heals ? FULL_HIT_POINTS - active->hit_points : other->hit_points;
  if (strength > most) strength = most;

  if (strength == 0 && move->heals) {
    printf("%s failed to heal itself.\n", active->name);
  } else if (strength == 0) {
    printf("%s dodged the attack.\n", other->name);
  } else if (move->heals) {
    active->hit_points += strength;
    printf("%s Slacked Off, healing %d points of damage.\n", active->name, strength);
  } else {
    other->hit_points -= strength;
    printf("%s hit %s with a %s dealing %d points of damage.\n", active->name, other->name, move->name, strength);
  }
  if (critical && strength > 0) puts("Critical Hit!");
}

int main(void) {
  struct monster monsters[2];
  for (int i = 0; i < 2; i++) monsters[i] = (struct monster){ask("Enter the name for your monster: "), FULL_HIT_POINTS};
  ask_for_seed();

  int turn = cuegrade_randint(0, 1);
  for (; monsters[turn].hit_points > 0; turn = 1 - turn) {
    for (int i = 0; i < 2; i++) printf("%s has %d hit points remaining.\n", monsters[i].name, monsters[i].hit_points);
    take_turn(&monsters[turn], &monsters[1 - turn]);
  }
  printf("%s won the fight.\n", monsters[1 - turn].name);
  for (int i = 0; i < 2; i++) free(monsters[i].name);
  return 0;
}
