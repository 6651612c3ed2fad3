/* Ends with the status that its input names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(status) (strcmp(mode, status) == 0)

int main(void) {
  char mode[32];
  printf("Mode: ");
  scanf("%31s", mode);
  if (IS("passed") || IS("input-exhausted")) puts("Total: 12");
  if (IS("format")) puts("total:  12");
  if (IS("wrong")) puts("Total: 13");
  if (IS("input-exhausted")) scanf("%31s", mode);
  if (IS("crashed")) *(volatile int *)NULL = 1;
  while (IS("memory-limit")) memset(malloc(1000000), 1, 1000000);
  while (IS("output-limit")) puts("Total: 12");
  while (IS("timeout")) continue;
}
