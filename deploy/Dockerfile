# One image for every role. Build it from the top of the checkout: docker build -f deploy/Dockerfile .
FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mkdir /opt/tickler && tar -xzf "$(./package)" -C /opt/tickler --strip-components=1 --no-same-owner

FROM eclipse-temurin:25-jre
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home tickler
COPY --from=build /opt/tickler /opt/tickler
ENV PATH=/opt/tickler/bin:$PATH TICKLER_BIND=0.0.0.0
USER 10001
WORKDIR /home/tickler
EXPOSE 8080 9464
ENTRYPOINT ["tickler"]
