#include_next <stdlib.h>

#include "cuegrade_rand_max.h"
