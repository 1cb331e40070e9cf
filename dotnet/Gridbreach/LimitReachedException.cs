namespace Gridbreach;

/// <summary>A cap on work or memory ended a search whose answer has no <see cref="Status"/> to say so.</summary>
/// <param name="message">Which cap it was.</param>
public sealed class LimitReachedException(string? message) : Exception(message);
