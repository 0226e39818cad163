# A caching proxy for two replicas:  varnishd -a :8080 -f /path/to/varnish.vcl -s malloc,1g
vcl 4.1;

import directors;

probe default {
    .url = "/readyz";
    .interval = 1s;
    .timeout = 1s;
    .window = 3;
    .threshold = 2;
    .initial = 2;
}

backend coppice_1 {
    .host = "coppice-1:8080";
    .connect_timeout = 1s;
}

backend coppice_2 {
    .host = "coppice-2:8080";
    .connect_timeout = 1s;
}

sub vcl_init {
    new replicas = directors.shard();
    replicas.add_backend(coppice_1);
    replicas.add_backend(coppice_2);
    replicas.reconfigure();
}

sub vcl_recv {
    # No reply depends on these, and either would keep it out of the cache.
    unset req.http.Cookie;
    unset req.http.Authorization;
}

sub vcl_hash {
    hash_data(req.url);
    return (lookup);
}

sub vcl_backend_fetch {
    # The URL less its extension, so that an atlas and its image come from one replica, at one rev.
    set bereq.backend = replicas.backend(
        by = KEY,
        key = replicas.key(regsub(bereq.url, "^([^?]*/[^/?.]+)\.[^/?]*(\?.*)?$", "\1\2")),
        alt = bereq.retries % 2,
        healthy = CHOSEN
    );
}

# A replica that is busy, stopping or gone hands its request to the other.
sub vcl_backend_response {
    if (beresp.status == 503 && bereq.retries == 0) {
        return (retry);
    }
}

sub vcl_backend_error {
    if (bereq.retries < 2) {
        return (retry);
    }
}
