/* The harness's side in the tap: finds which call to make, and writes its value as a literal of bounded size. */

enum { MOST_VALUE_BYTES = 500000 };

static char value_text[MOST_VALUE_BYTES + 1];
static size_t value_length;
static bool calling;

/* A student may define strlen and its like, which is often the very exercise. */
static size_t length_of(const char *text, size_t most) {
  size_t length = 0;
  while (length < most && text[length]) length++;
  return length;
}

void cuegrade_send_outcome(const char *kind, const char *text) {
  struct record record;
  begin_record(&record, 'V');
  add_field(&record, "%s", kind);
  add_field(&record, "%s", text);
  send_record(&record);
}

int cuegrade_chosen_call(void) {
  int number = -1;
  FILE *file = fopen(".cuegrade-call", "r");
  if (!file) return -1;
  if (fscanf(file, "%d", &number) != 1) number = -1;
  fclose(file);
  unlink(".cuegrade-call");
  if (number < 0) exit(0);
  send_bare('C');
  return number;
}

void cuegrade_begin_call(void) { calling = true; }

bool cuegrade_is_calling(void) { return calling; }

bool cuegrade_put(const char *text) {
  for (; *text && value_length < MOST_VALUE_BYTES; text++) value_text[value_length++] = *text;
  return value_length < MOST_VALUE_BYTES;
}

void cuegrade_put_text(const char *text, unsigned long long length) {
  cuegrade_put("\"");
  for (size_t i = 0; i < length && value_length < MOST_VALUE_BYTES; i++) {
    char one[8] = {text[i]};
    if ((unsigned char)text[i] < ' ' || text[i] == '"' || text[i] == '\\')
      snprintf(one, sizeof one, "\\x%02x", text[i]);
    cuegrade_put(one);
  }
  cuegrade_put("\"");
}

/* With the fewest digits that give the same number back, so that 0.1f is 0.1. An f then says that it was a float. */
static void put_fraction(double value, bool is_float) {
  char digits[40];
  for (int precision = is_float ? 6 : 15; precision <= 17; precision++) {
    snprintf(digits, sizeof digits, "%.*g", precision, value);
    if (is_float ? strtof(digits, NULL) == (float)value : strtod(digits, NULL) == value) break;
  }
  for (char *at = digits; *at; at++)
    if (*at == ',') *at = '.';
  cuegrade_put(value != value ? "nan" : digits);
  if (is_float && value - value == 0) cuegrade_put(" f");
}

void cuegrade_put_scalar(char kind, unsigned size, const void *at) {
  char digits[32];
  unsigned long long bits = size == 1   ? *(const uint8_t *)at
                            : size == 2 ? *(const uint16_t *)at
                            : size == 4 ? *(const uint32_t *)at
                                        : *(const uint64_t *)at;
  if (kind == 'b') {
    cuegrade_put(bits ? "true" : "false");
  } else if (kind == 'c') {
    cuegrade_put_text(at, 1);
  } else if (kind == 't') {
    const char *text = *(const char *const *)at;
    if (text) cuegrade_put_text(text, length_of(text, MOST_VALUE_BYTES));
    else cuegrade_put("null");
  } else if (kind == 'f') {
    double value = size == 4 ? *(const float *)at : size == 8 ? *(const double *)at : (double)*(const long double *)at;
    put_fraction(value, size == 4);
  } else {
    bool is_negative = kind == 'i' && bits >> (size * 8 - 1);
    if (is_negative) bits = (~bits + 1) & (~0ULL >> (64 - size * 8));
    snprintf(digits, sizeof digits, "%s%llu", is_negative ? "-" : "", bits);
    cuegrade_put(digits);
  }
}

void cuegrade_end_call(void) {
  bool fits = cuegrade_put("");
  value_text[value_length] = '\0';
  const char *text = fits ? value_text : "<\"a value too large to compare\" \"<a very large value>\">";
  struct record record;
  begin_record(&record, 'V');
  add_field(&record, "returned");
  record.text[record.length++] = '\t';
  flush_output();
  write_bytes(record.text, record.length);
  write_bytes(text, length_of(text, MOST_VALUE_BYTES));
  write_bytes("\n", 1);
  exit(0);
}

/* `type` is a letter of cuegrade_put_scalar, a size and whether it is a pointer, as cuegrade_calls.h packs them. */
void cuegrade_return(int type, const void *at, unsigned long long array_bytes) {
  char kind = (char)(type & 0xff);
  unsigned size = (unsigned)(type >> 8 & 0xff);
  bool is_pointer = type >> 16;
  const char *items = is_pointer ? *(const char *const *)at : NULL;
  if (kind == 'v' || (is_pointer && !items)) {
    cuegrade_put("null");
  } else if (is_pointer && kind == 'c') {
    cuegrade_put_text(items, length_of(items, array_bytes ? array_bytes : MOST_VALUE_BYTES));
  } else if (array_bytes && kind != '?') {
    cuegrade_put("[");
    for (size_t i = 0; i < array_bytes && cuegrade_put(i ? "," : ""); i += size)
      cuegrade_put_scalar(kind, size, items + i);
    cuegrade_put("]");
  } else if (is_pointer || kind == '?') {
    cuegrade_put(is_pointer ? "<\"a pointer\" \"<a pointer>\">" : "<\"a struct\" \"<a struct>\">");
  } else {
    cuegrade_put_scalar(kind, size, at);
  }
  cuegrade_end_call();
}
