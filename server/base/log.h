/* Messages for whoever runs the program. Any thread may write one. */
#ifndef SERVER_BASE_LOG_H
#define SERVER_BASE_LOG_H

#define LOG_TIME_SIZE sizeof "2000-01-01T00:00:00.000Z"

/* From now on each line is a JSON object. Call this before any thread starts. */
void log_as_json(void);

/* Each writes exactly one line to standard error, whatever the arguments hold. */
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_info(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The present moment in UTC, as RFC 3339 writes it. */
void log_time(char out[LOG_TIME_SIZE]);

#endif
