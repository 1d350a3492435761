#include "store/date.h"

#include <time.h>

enum { MONTH = 100, YEAR = 10000 }; // what one of each adds to a date

static int date_of(const struct tm *time) {
    return (time->tm_year + 1900) * YEAR + (time->tm_mon + 1) * MONTH + time->tm_mday;
}

int date_today_utc(void) {
    time_t now = time(NULL);
    return date_of(gmtime(&now));
}

int date_today_local(void) {
    time_t now = time(NULL);
    return date_of(localtime(&now));
}

static int days_in(int year, int month) {
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && is_leap_year);
}

bool date_is_valid(int date) {
    int month = date % YEAR / MONTH;
    int day = date % MONTH;
    return date > YEAR && date <= MAX_DATE && month >= 1 && month <= 12 && day >= 1 &&
           day <= days_in(date / YEAR, month);
}

int date_before(int date) {
    int year = date / YEAR;
    int month = date % YEAR / MONTH;
    if (date % MONTH > 1) {
        return date - 1;
    }
    if (month <= 1) {
        return (year - 1) * YEAR + 12 * MONTH + 31;
    }
    return year * YEAR + (month - 1) * MONTH + days_in(year, month - 1);
}

// The first of January of the year 1 was a Monday.
int date_weekday(int date) {
    int years = date / YEAR - 1;
    int days = 365 * years + years / 4 - years / 100 + years / 400 + date % MONTH - 1;
    for (int month = 1; month < date % YEAR / MONTH; month++) {
        days += days_in(date / YEAR, month);
    }
    return days % 7;
}

Phrase date_text(int date) {
    return date ? text_format("%04d-%02d-%02d", date / YEAR, date % YEAR / MONTH, date % MONTH)
                : (Phrase){""};
}
