package dev.laminate.store.s3;

import dev.laminate.store.StoreException;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.endpoint.AwsClientEndpointProvider;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.apache.ApacheHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.profiles.ProfileFileSystemSetting;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;
import software.amazon.awssdk.regions.providers.AwsRegionProviderChain;
import software.amazon.awssdk.regions.providers.SystemSettingsRegionProvider;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.services.s3.LegacyMd5Plugin;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/**
 * Which S3 to talk to. Credentials are left to the SDK's own chain.
 *
 * @param endpoint null for AWS itself
 */
public record S3Settings(@Nullable URI endpoint, String region) {
    private static final int LAST_PORT = 65_535;
    private static final int MAX_ATTEMPTS = 10;
    private static final int MAX_CONNECTIONS = 512;
    private static final long EXPECT_CONTINUE_FROM = 8 << 20;

    /** Reads system properties, the environment and the profile, as AWS tools do. */
    public static S3Settings fromEnvironment() {
        return new S3Settings(configuredEndpoint(), configuredRegion());
    }

    private static @Nullable URI configuredEndpoint() {
        URI endpoint;
        try {
            endpoint = AwsClientEndpointProvider.builder()
                    .serviceEndpointOverrideEnvironmentVariable("AWS_ENDPOINT_URL_S3")
                    .serviceEndpointOverrideSystemProperty("aws.endpointUrlS3")
                    .serviceProfileProperty("s3")
                    .profileFile(ProfileFile::defaultProfileFile)
                    .profileName(ProfileFileSystemSetting.AWS_PROFILE.getStringValueOrThrow())
                    .resolveFromOverrides()
                    .orElse(null);
        } catch (SdkException | IllegalArgumentException | IllegalStateException e) {
            throw new StoreException(
                    "Cannot read the S3 settings: check that AWS_ENDPOINT_URL is a URL, and that the AWS profile is well formed",
                    e);
        }
        if (endpoint != null
                && (endpoint.getHost() == null
                        || endpoint.getPort() > LAST_PORT
                        || endpoint.getUserInfo() != null
                        || !String.valueOf(endpoint.getScheme()).matches("https?"))) {
            throw new StoreException(
                    "The S3 endpoint (AWS_ENDPOINT_URL) must look like http://HOST:PORT or https://HOST");
        }
        return endpoint;
    }

    /** Any region will do as a start: AWS redirects to the bucket's own, and other stores rarely have one. */
    private static String configuredRegion() {
        return new AwsRegionProviderChain(
                        new SystemSettingsRegionProvider(),
                        new AwsProfileRegionProvider(),
                        () -> Region.of(System.getenv().getOrDefault("AWS_DEFAULT_REGION", "us-east-1")))
                .getRegion()
                .id();
    }

    S3Client connect() {
        S3ClientBuilder builder = S3Client.builder()
                .region(Region.of(region))
                // Apache 4: the other clients throw I/O errors after MinIO's 412 answers.
                .httpClientBuilder(ApacheHttpClient.builder()
                        .maxConnections(MAX_CONNECTIONS)
                        // Asking before sending costs a round trip, which only the SDK's threshold below should pay.
                        .expectContinueEnabled(false)
                        .connectionTimeout(Duration.ofSeconds(3))
                        .socketTimeout(Duration.ofSeconds(60)))
                .overrideConfiguration(configuration -> configuration.retryStrategy(retries()))
                // Each upload carries a CRC-32 of its own, in a plain header that every store understands.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .serviceConfiguration(configuration -> configuration
                        .chunkedEncodingEnabled(false)
                        .expectContinueThresholdInBytes(EXPECT_CONTINUE_FROM))
                .addPlugin(LegacyMd5Plugin.create());
        if (endpoint == null) {
            return builder.crossRegionAccessEnabled(true).build();
        }
        return builder.endpointOverride(endpoint)
                .forcePathStyle(true)
                .putAuthScheme(new UnhashedUploads())
                .build();
    }

    /** An endpoint that is down fails in seconds; one that throttles is given the better part of a minute. */
    private static RetryStrategy retries() {
        return AwsRetryStrategy.standardRetryStrategy().toBuilder()
                .maxAttempts(MAX_ATTEMPTS)
                .circuitBreakerEnabled(false)
                .backoffStrategy(BackoffStrategy.exponentialDelay(Duration.ofMillis(25), Duration.ofSeconds(1)))
                .throttlingBackoffStrategy(
                        BackoffStrategy.exponentialDelay(Duration.ofMillis(200), Duration.ofSeconds(20)))
                .build();
    }
}
