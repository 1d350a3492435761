// Changing which keys and buttons send an action, and keeping that as text. Only actions that have
// a name in the table can be changed.
#ifndef UI_REBINDING_H
#define UI_REBINDING_H

#include "ui/actions.h"

// Makes `key` the action's only key, or its only button, and takes it from any action that is in
// use at the same time. `*loser` is then that action, or else ACTION_NONE. False if menus need it.
bool rebind(Binding bindings[ACTION_COUNT], Action action, Key key, Action *loser);

// The binding's keys, or its buttons, as "Space, Shift+A", or "none".
Phrase binding_to_text(const Binding *binding, Device device);

// False, and nothing changes, if any of the text is not a key.
bool binding_from_text(Binding *binding, Device device, const char *text);

#endif
