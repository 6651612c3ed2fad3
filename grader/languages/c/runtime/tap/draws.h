/* Logs the draws of the portable generator and of rand, and gives both the case's seed. */

static void add_string(struct record *record, const char *text) {
  int bytes = 0;
  for (int characters = 0; text[bytes]; bytes++)
    if ((text[bytes] & 0xc0) != 0x80 && ++characters > 40) break;
  add_field(record, "\"%.*s\"", bytes, text);
}

static void add_decimal(struct record *record, const char *digits) {
  bool negative = *digits == '-';
  digits += strspn(digits, "+-0");
  add_field(record, "%s%s", negative && *digits ? "-" : "", *digits ? digits : "0");
}

/* `format` has one of these letters for the result, and one for each argument. */
static void log_draw(const char *file, int line, const char *call, const char *format, va_list values) {
  static int logged;
  if (logged >= MOST_LOGGED) return;
  logged++;
  struct record record;
  begin_record(&record, 'D');
  add_field(&record, "%s", call);
  for (const char *letter = format; *letter; letter++) {
    switch (*letter) {
    case 'i': add_field(&record, "%lld", va_arg(values, long long)); break;
    case 'u': add_field(&record, "%llu", va_arg(values, unsigned long long)); break;
    case 'f': add_number(&record, va_arg(values, double)); break;
    case 'd': add_decimal(&record, va_arg(values, const char *)); break;
    case 's': add_string(&record, va_arg(values, const char *)); break;
    case 'n': add_field(&record, "[%lu]", (unsigned long)va_arg(values, size_t)); break;
    case 'w': add_field(&record, "weights=[%lu]", (unsigned long)va_arg(values, size_t)); break;
    case 'k': add_field(&record, "k=%lu", (unsigned long)va_arg(values, size_t)); break;
    default: add_field(&record, "%s", "");
    }
    if (letter == format) add_place(&record, file, line);
  }
  send_record(&record);
}

HOOK(void, srand, (unsigned seed)) {
  seed_rand(seed);
  cuegrade_log(NULL, 0, "srand", "-i", (long long)seed);
}

HOOK(int, rand, (void)) {
  int value = next_rand();
  cuegrade_log(NULL, 0, "rand", "i", (long long)value);
  return value;
}

static unsigned entropy;

bool cuegrade_seeded_entropy(unsigned *value) {
  *value = entropy;
  entropy = entropy * 1664525u + 1013904223u;
  return cuegrade_state.case_seed != NULL;
}

static void seed_generators(const char *seed) {
  cuegrade_state.case_seed = seed;
  for (const char *digit = seed + (*seed == '-'); *digit; digit++) entropy = entropy * 10 + (unsigned)(*digit - '0');
  if (*seed == '-') entropy = 0 - entropy;
  seed_rand(entropy);
}

static void watch_draws(void) { cuegrade_state.log = log_draw; }
