// What the fuzzers share.
#ifndef FUZZ_REQUIRE_H
#define FUZZ_REQUIRE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// libFuzzer keeps the input that fails this.
static inline void require(bool truth) {
    if (!truth) {
        abort();
    }
}

#endif
