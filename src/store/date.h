// A date is a number such as 20270131, so a later date is a larger number. 0 is no date.
#ifndef STORE_DATE_H
#define STORE_DATE_H

#include "base/text.h"

enum { MAX_DATE = 99991231 };

// The daily course's date, which is also its seed, is in UTC, so that it is the same everywhere.
int date_today_utc(void);
int date_today_local(void);

bool date_is_valid(int date);
int date_before(int date);

// 0 for a Monday, up to 6 for a Sunday.
int date_weekday(int date);

// "2027-01-31", or "" for no date.
Phrase date_text(int date);

#endif
