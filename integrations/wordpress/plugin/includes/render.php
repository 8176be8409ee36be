<?php
/**
 * The markup of a puzzle, for the block and the shortcode alike.
 *
 * @package PuzzleElements
 */

namespace PuzzleElements;

defined( 'ABSPATH' ) || exit;

/**
 * An http or https address that keeps its `{date}`, or an empty string.
 *
 * @param string $url What the writer gave.
 */
function clean_url( string $url ): string {
	$url = str_ireplace( '%7Bdate%7D', '{date}', wp_specialchars_decode( $url ) );
	// WordPress drops braces from addresses.
	$url = esc_url_raw( str_replace( '{date}', '%7Bdate%7D', $url ), array( 'http', 'https' ) );
	return str_replace( '%7Bdate%7D', '{date}', $url );
}

/**
 * Keeps the options that the player lists, and nothing else.
 *
 * @param array $given Values by attribute name.
 * @return array<string, string> The same; a switch that is on has an empty value.
 */
function clean_options( array $given ): array {
	$options = array();
	foreach ( table( 'texts' ) as $name ) {
		$value = is_scalar( $given[ $name ] ?? null ) ? (string) $given[ $name ] : '';
		$value = in_array( $name, table( 'urls' ), true ) ? clean_url( $value ) : $value;
		if ( '' !== $value ) {
			$options[ $name ] = $value;
		}
	}
	foreach ( table( 'switches' ) as $name ) {
		$value = $given[ $name ] ?? false;
		if ( '' === $value || wp_validate_boolean( $value ) ) {
			$options[ $name ] = '';
		}
	}
	return $options;
}

/**
 * Escapes text, brackets too: WordPress looks for shortcodes in what a block returns.
 *
 * @param string $text For an attribute or for content.
 */
function escape( string $text ): string {
	return str_replace( array( '[', ']' ), array( '&#91;', '&#93;' ), esc_attr( $text ) );
}

/**
 * What stands in for the puzzle where no script runs: in feeds, in e-mail, and until it loads.
 *
 * @param string $label The puzzle's title, if any.
 */
function render_link( string $label ): string {
	$text = '' === $label
		? __( 'Play the puzzle', 'puzzle-elements' )
		/* translators: %s: The title of a puzzle. */
		: sprintf( __( 'Play the puzzle: %s', 'puzzle-elements' ), $label );
	$url = get_permalink();
	return sprintf( '<a href="%s">%s</a>', esc_url( $url ? $url : home_url( '/' ) ), escape( $text ) );
}

/**
 * The puzzle's own tag, or a div for the player to fill when only the file can tell the kind.
 *
 * @param string|null           $kind    A key of the table of kinds.
 * @param array<string, string> $options From `clean_options`.
 * @param string                $content Markup.
 */
function render_tag( ?string $kind, array $options, string $content ): string {
	$attributes = '';
	foreach ( $options as $name => $value ) {
		$prefix      = 'src' === $name ? 'data-puzzle-' : 'data-';
		$attributes .= sprintf( ' %s%s="%s"', $kind ? '' : $prefix, $name, escape( $value ) );
	}
	if ( ! $kind ) {
		return "<div data-puzzle=\"\"$attributes>$content</div>";
	}
	$tag = table( 'kinds' )[ $kind ]['tag'];
	return "<$tag$attributes>$content</$tag>";
}

/**
 * A puzzle, or an empty string if none is named.
 *
 * @param array  $given   Options by attribute name, with `id` (an attachment) and `puzzle` (a kind).
 * @param string $wrapper Escaped attributes of the element around it.
 */
function render( array $given, string $wrapper ): string {
	$id   = absint( $given['id'] ?? 0 );
	$kind = kind_of_attachment( $id );
	if ( $kind ) {
		// The stored address goes stale when the site moves.
		$given['src'] = wp_get_attachment_url( $id );
	} elseif ( in_array( $given['puzzle'] ?? null, array_keys( table( 'kinds' ) ), true ) ) {
		$kind = $given['puzzle'];
	}
	$options = clean_options( $given );
	if ( ! $kind && ! array_intersect( table( 'urls' ), array_keys( $options ) ) ) {
		return '';
	}
	$link = render_link( $options['label'] ?? '' );
	if ( is_feed() ) {
		return "<p>$link</p>";
	}
	enqueue_assets();
	return "<div $wrapper>" . render_tag( $kind, $options, $link ) . '</div>';
}
