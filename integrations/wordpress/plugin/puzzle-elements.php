<?php
/**
 * Plugin Name:       Puzzle Elements
 * Description:       Playable crosswords, sliding puzzles, hexagon puzzles and polyomino boards in your posts, from files in your media library.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       puzzle-elements
 * Update URI:        false
 *
 * The plugin keeps no option, table or metadata, so it has nothing to uninstall.
 *
 * @package PuzzleElements
 */

namespace PuzzleElements;

defined( 'ABSPATH' ) || exit;

const VERSION     = '{version}';
const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/kinds.php';
require_once __DIR__ . '/includes/media.php';
require_once __DIR__ . '/includes/assets.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/block.php';
require_once __DIR__ . '/includes/shortcode.php';
