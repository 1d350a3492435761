// Random keys, clicks, drags, changes of focus and resizes.
#ifndef SUPPORT_MONKEY_H
#define SUPPORT_MONKEY_H

#include "base/random.h"
#include "ui/shell.h"

// Sends four events to an offscreen shell, and draws a frame of random length.
void monkey_frame(Shell *shell, Scene scene, Random *random);

#endif
