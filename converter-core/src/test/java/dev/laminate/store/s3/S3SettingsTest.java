package dev.laminate.store.s3;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.laminate.store.StoreException;
import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class S3SettingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"http://127.0.0.1:90000", "ftp://127.0.0.1", "http://user:secret@127.0.0.1"})
    void aMalformedEndpointIsRefusedWithoutBeingQuoted(String endpoint) {
        URI usual = S3Server.shared().endpoint();
        S3Server.use(URI.create(endpoint));
        try {
            assertThatThrownBy(S3Settings::fromEnvironment)
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining("AWS_ENDPOINT_URL")
                    .hasMessageNotContaining("127.0.0.1");
        } finally {
            S3Server.use(usual);
        }
    }
}
