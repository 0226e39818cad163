/* As much of an HTTP client as asking our own daemon for a status needs. */
#ifndef SERVER_BASE_PROBE_H
#define SERVER_BASE_PROBE_H

#define PROBE_NO_ANSWER 0
#define PROBE_OK        200
#define PROBE_BUSY      503

/* Sends a HEAD and returns its status. The connection can then take another. */
int probe_status(int connection, const char *path);

#endif
