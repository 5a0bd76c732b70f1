/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which instructions this processor has. The build has the flags for each set, by the same name. */

#pragma once

/* Each includes those before it. */
typedef enum {
  INSTRUCTIONS_PORTABLE,
  INSTRUCTIONS_AVX2,
  INSTRUCTIONS_AVX512,
  INSTRUCTIONS_AVX512_VNNI,
} Instructions;

static inline Instructions
processor_get_instructions (void)
{
#if defined(__x86_64__)
  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("bmi") ||
      !__builtin_cpu_supports ("bmi2") || !__builtin_cpu_supports ("popcnt"))
    return INSTRUCTIONS_PORTABLE;
  if (!__builtin_cpu_supports ("avx512bw") || !__builtin_cpu_supports ("avx512dq") ||
      !__builtin_cpu_supports ("avx512vl"))
    return INSTRUCTIONS_AVX2;
  if (!__builtin_cpu_supports ("avx512vbmi2") || !__builtin_cpu_supports ("avx512vnni") ||
      !__builtin_cpu_supports ("avx512vpopcntdq"))
    return INSTRUCTIONS_AVX512;
  return INSTRUCTIONS_AVX512_VNNI;
#else
  return INSTRUCTIONS_PORTABLE;
#endif
}
