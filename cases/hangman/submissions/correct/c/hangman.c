/* Hangman for two players. A made-up example of a correct submission. */
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

enum { MISSES_TO_LOSE = 7, LINES_TO_HIDE_WORD = 30 };

static const char *const FIGURES[MISSES_TO_LOSE + 1] = {
    "",
    " |\n",
    " |\n 0\n",
    " |\n 0\n |\n",
    " |\n 0\n/|\n",
    " |\n 0\n/|\\\n",
    " |\n 0\n/|\\\n/\n",
    " |\n 0\n/|\\\n/ \\\n",
};

static wchar_t *resize(wchar_t *text, size_t length) {
  text = realloc(text, (length + 1) * sizeof *text);
  if (!text) abort();
  text[length] = L'\0';
  return text;
}

/* Reads a line of any length, in lower case. The caller frees it. */
static wchar_t *ask(const char *prompt) {
  printf("%s", prompt);
  fflush(stdout);
  size_t length = 0;
  wchar_t *line = resize(NULL, 0);
  for (wint_t next; (next = getwchar()) != L'\n';) {
    if (next == WEOF && length > 0) break;
    if (next == WEOF) {
      fputs("The input ended before the game did.\n", stderr);
      exit(EXIT_FAILURE);
    }
    line = resize(line, ++length);
    line[length - 1] = (wchar_t)towlower(next);
  }
  return line;
}

static wchar_t *ask_for_word(void) {
  for (;;) {
    wchar_t *word = ask("Please enter a word to be guessed\nthat does not contain ? or white space: ");
    const wchar_t *at = word;
    while (*at && *at != L'?' && !iswspace((wint_t)*at)) at++;
    if (at > word && !*at) return word;
    free(word);
  }
}

static wchar_t ask_for_guess(const wchar_t *guesses) {
  for (;;) {
    wchar_t *line = ask("Please enter your next guess: ");
    wchar_t guess = L'\0';
    size_t count = 0;
    for (const wchar_t *at = line; *at; at++) {
      if (iswspace((wint_t)*at)) continue;
      guess = *at;
      count++;
    }
    free(line);
    if (count == 0) puts("You must enter a guess.");
    else if (count > 1) puts("You can only guess a single character.");
    else if (wcschr(guesses, guess)) printf("You already guessed the character: %lc\n", (wint_t)guess);
    else return guess;
  }
}

static wchar_t *insert_in_order(wchar_t *guesses, wchar_t guess) {
  size_t at = wcslen(guesses);
  guesses = resize(guesses, at + 1);
  for (; at > 0 && guesses[at - 1] > guess; at--) guesses[at] = guesses[at - 1];
  guesses[at] = guess;
  return guesses;
}

static void show_progress(const wchar_t *word, const wchar_t *guesses) {
  for (const wchar_t *at = word; *at; at++) printf("%lc", (wint_t)(wcschr(guesses, *at) ? *at : L'?'));
  printf("\nSo far you have guessed: ");
  for (const wchar_t *at = guesses; *at; at++) printf("%s%lc", at == guesses ? "" : ", ", (wint_t)*at);
  putchar('\n');
}

int main(void) {
  if (!setlocale(LC_CTYPE, "C.UTF-8")) setlocale(LC_CTYPE, "");

  wchar_t *word = ask_for_word();
  for (int i = 0; i < LINES_TO_HIDE_WORD; i++) putchar('\n');

  wchar_t *guesses = resize(NULL, 0);
  int misses = 0;
  bool solved = false;
  while (!solved && misses < MISSES_TO_LOSE) {
    show_progress(word, guesses);
    wchar_t guess = ask_for_guess(guesses);
    guesses = insert_in_order(guesses, guess);
    solved = wcsspn(word, guesses) == wcslen(word);
    if (!wcschr(word, guess)) misses++;
    if (!solved) printf("%s", FIGURES[misses]);
  }
  printf("You %s the secret word: %ls\n", solved ? "correctly guessed" : "failed to guess", word);
  free(guesses);
  free(word);
  return 0;
}
