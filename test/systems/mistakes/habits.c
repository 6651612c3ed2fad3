/* Does what its argument names, of the things that C libraries do in different ways. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char *habit;
#define IS(name) (strcmp(habit, name) == 0)

static int ask(const char *prompt) {
  char line[100] = "";
  int number = -1;
  printf("%s", prompt);
  if (IS("fgets")) return atoi(fgets(line, sizeof line, stdin));
  scanf("%d", &number);
  if (IS("fflush")) fflush(stdin);
  if (IS("rewind")) rewind(stdin);
  if (IS("fseek")) fseek(stdin, 0, SEEK_END);
  return number;
}

static int descend(int depth) {
  volatile char frame[1000] = {1};
  return depth ? descend(depth - 1) + frame[0] : 0;
}

int main(int count, char **arguments) {
  habit = arguments[1];
  if (IS("rand")) {
    if (count > 2) srand(strcmp(arguments[2], "time") == 0 ? time(NULL) : strtoul(arguments[2], NULL, 10));
    for (int i = 0; i < 40; i++) printf("%d ", rand() % 100);
    printf("%f\n", (double)rand() / RAND_MAX);
  } else if (IS("sleep")) {
    time_t start = time(NULL);
    sleep(60);
    printf("%d %s", (int)(time(NULL) - start) / 30, ctime(&start));
  } else if (IS("window")) {
    system("cls");
    system("color 0a & title Game");
    system("PAUSE > nul");
    system("clear");
    printf("%d %d\n", ask("A: "), isatty(0));
  } else if (IS("printf")) {
    setlocale(LC_ALL, "Portuguese");
    printf("%.1f %.0f %e %Lf\n", 0.25, 2.5, 1234.5, 1.5L);
  } else if (IS("stack")) {
    printf("%d\n", descend(7000));
  } else if (IS("sum")) {
    int sum = 0;
    for (int number; scanf("%d", &number) == 1;) sum += number;
    printf("%d\n", sum);
  } else {
    int first = ask("A: ");
    printf("Sum: %d\n", first + ask("B: "));
  }
  return 0;
}
