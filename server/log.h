/* Messages for whoever runs the program. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

/* Writes exactly one line to standard error, whatever the arguments hold. Any thread may call it.
 */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
