/* The tap's rand gives 31 bits, where that of Windows gives 15. */
#ifdef RAND_MAX
#undef RAND_MAX
#define RAND_MAX 2147483647
#endif
