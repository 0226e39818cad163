#ifndef TESTS_CORE_PIN_H
#define TESTS_CORE_PIN_H

#define PIN_LINE_BYTES 128

/* A species' line of pins.txt: its id, and a hash of its pixels and palettes in many states. */
void pin_line(char line[PIN_LINE_BYTES], int species);

#endif
