#include "collide/explain/log.h"

#include <string.h>

bool collide_log_add(CollideLog *log, Role role, const CollideStep *step) {
    if (log->count < COLLIDE_MAX_STEPS) {
        log->count++;
    } else {
        log->skipped++;
    }
    CollideStep *added = &log->steps[log->count - 1];
    *added = *step;
    added->separates = role == (step->truth ? ROLE_FORBIDDEN : ROLE_NEEDED);
    return step->truth;
}

const char *collide_op_for(const char *op, CollideEdges edges) {
    if (edges == COLLIDE_TOUCH) {
        return op;
    }
    if (op[0] == '<') {
        return op[1] == '=' ? "<" : "<=";
    }
    return op[1] == '=' ? ">" : ">=";
}

const CollideStep *collide_log_deciding(const CollideLog *log) {
    const CollideStep *last = NULL;
    for (int i = 0; i < log->count; i++) {
        const CollideStep *step = &log->steps[i];
        if (step->separates) {
            return step;
        }
        if (step->kind == COLLIDE_STEP_COMPARE ||
            step->kind == COLLIDE_STEP_FACT) {
            last = step;
        }
    }
    return last;
}

const CollideStep *collide_log_find(const CollideLog *log,
                                    const char *name) {
    for (int i = 0; i < log->count; i++) {
        if (strcmp(log->steps[i].name, name) == 0) {
            return &log->steps[i];
        }
    }
    return NULL;
}
