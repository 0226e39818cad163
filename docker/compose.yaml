# Two replicas behind nginx, on http://127.0.0.1:8080:  docker compose -f docker/compose.yaml up

name: coppice

x-replica: &replica
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    # Taken from your shell. Unset, signing is off.
    COPPICE_SIGNING_KEYS:
    COPPICE_DRAIN_DELAY: "3"
  # The drain delay, a render's deadline and the last replies.
  stop_grace_period: 20s
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-after-replica: &after-replica
  condition: service_healthy
  # nginx looks names up only when it starts.
  restart: true

services:
  # Each replica needs a cache file of its own.
  coppice-1:
    <<: *replica
    volumes: ["cache-1:/var/cache/coppice"]
  coppice-2:
    <<: *replica
    volumes: ["cache-2:/var/cache/coppice"]

  nginx:
    image: nginx:stable
    command: [nginx, -p, /var/cache/nginx, -c, /etc/nginx/nginx.conf]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["127.0.0.1:8080:8080"]
    restart: unless-stopped
    depends_on:
      coppice-1: *after-replica
      coppice-2: *after-replica

volumes:
  cache-1:
  cache-2:
