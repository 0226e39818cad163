# From the top of the source tree:  docker build -f docker/Dockerfile -t coppice .

FROM debian:12-slim AS build
WORKDIR /source
COPY scripts/packages.sh scripts/
RUN scripts/packages.sh build
COPY . .
RUN autoreconf --install \
    && mkdir build \
    && cd build \
    && ../configure --quiet \
    && make -j "$(nproc)" \
    && strip coppice

FROM debian:12-slim
RUN apt-get update -qq \
    && apt-get install -qq --no-install-recommends libdeflate0 libjansson4 libmicrohttpd12 \
        libnettle8 libpng16-16 libpopt0 libsqlite3-0 libunistring2 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin coppice \
    && install -d -o coppice -g coppice /var/cache/coppice
COPY --from=build /source/build/coppice /usr/local/bin/

ENV COPPICE_LISTEN=0.0.0.0:8080 \
    COPPICE_CACHE=/var/cache/coppice/cache.db \
    COPPICE_LOG_FORMAT=json
USER 10001:10001
VOLUME /var/cache/coppice
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["coppice", "health"]
ENTRYPOINT ["coppice"]
CMD ["serve"]
