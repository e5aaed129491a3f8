/** Derives whether anyone has been or will be told of a renewal's deadline, and if not, why. */
package dev.tickler.domain.coverage;
