# The server alone, on SQLite in /data. compose.yaml adds PostgreSQL and HTTPS. See docs/hosting.md.

# The app that needs no server, for players to keep.
FROM python:3.13-slim AS site
RUN apt-get update && apt-get install --yes --no-install-recommends nodejs npm
WORKDIR /source
COPY pyproject.toml README.md LICENSE package.json package-lock.json ./
COPY requirements requirements
COPY scripts scripts
COPY src src
RUN python scripts/site /site

FROM python:3.13-slim

COPY --from=site /site /site
WORKDIR /source
COPY requirements/build.txt requirements/run.txt requirements/
RUN pip install --no-cache-dir --no-deps --only-binary :all: --require-hashes -r requirements/build.txt
RUN pip install --no-cache-dir --no-deps --only-binary :all: --no-binary http-ece --no-build-isolation \
    --require-hashes -r requirements/run.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --no-deps --no-build-isolation .

RUN useradd --uid 10001 towers && install -d -o towers -g towers -m 700 /data
USER towers
WORKDIR /data
VOLUME /data

# The CPU's search is compiled for the processor that it runs on, so that waits for the first start.
ENV FIVE_TOWERS_HOST=0.0.0.0 \
    FIVE_TOWERS_DATABASE=sqlite:////data/games.sqlite \
    FIVE_TOWERS_CACHE=/data/cache \
    FIVE_TOWERS_SITE=/site \
    XDG_DATA_HOME=/data
EXPOSE 8555
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8555/healthz')"]
ENTRYPOINT ["five-towers"]
CMD ["serve"]
